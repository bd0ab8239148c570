"""Works from OpenAlex, as a file that every command reads."""
