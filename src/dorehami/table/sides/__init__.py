"""Side tables: several games at once among the people of one table, under its one code and in its one commit."""
