"""Tools that make and measure the product. None is needed to play, and browsers get none."""
