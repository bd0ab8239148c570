"""What a user can choose, as values. The command line, a project's file and the cache all read these declarations.

Nothing here imports a heavy library, so that `sublang --help` starts at once.
"""
