"""The error for a request that a problem cannot meet, such as a test of an impossible size."""

from gridwalk.messages import Message


class Refusal(ValueError):
    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message
