"""A site's own name, logo, colour and privacy notice."""
