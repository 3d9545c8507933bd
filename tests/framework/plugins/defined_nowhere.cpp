// On Windows, the library that unresolved.cpp is linked to, and that is not found when it loads.

void defined_nowhere() {}
