"""What a player learns from, and how they are getting on."""
