"""From one of Alas's maps to a chapter's entry, whether the map was parsed or is loaded. Keeps to Python 3.7."""
