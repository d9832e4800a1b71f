"""Gold standards: their kinds, their files and the relations in them."""
