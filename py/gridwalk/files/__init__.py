"""Files as people hand them over.

folders   a read-only view of a folder, a zip, or bytes in memory
decoding  from bytes to text, and to the bytes that a program on Linux expects
names, platforms  the people in the names of files, as they type them and as platforms write them
"""
