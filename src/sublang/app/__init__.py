"""The local web app. It has no logic of its own: each request is a call of `sublang.projects`."""
