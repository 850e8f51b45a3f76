"""What every page is made of: the shell, forms, controls, dialogs and plots."""
