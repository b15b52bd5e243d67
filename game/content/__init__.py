"""Schemas and loading for levels, scripts and rule files."""
