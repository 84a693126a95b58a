"""What each module of a grid problem must provide, under the same name, and what they share."""
