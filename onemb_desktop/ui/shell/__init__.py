"""The application, its main window and its menus, which hold the pages together."""
