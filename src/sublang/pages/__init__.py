"""Offline pages and figures."""
