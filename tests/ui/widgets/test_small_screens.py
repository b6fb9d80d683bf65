from PySide6.QtWidgets import QLineEdit

from onemb_desktop.ui.widgets.dialogs import FormDialog, form


def test_a_form_that_is_taller_than_the_screen_keeps_its_buttons_on_it(user):
    window = user.start()
    fields = [QLineEdit() for _ in range(60)]
    dialog = FormDialog(window, "Tall", form(*(("Name", field) for field in fields)), verb="Save")
    fields[1].setFocus()

    def fill(dialog):
        assert dialog.height() < dialog.screen().availableSize().height()
        assert dialog.rect().contains(dialog.buttons.geometry())
        user.type("kept")
        assert fields[1].text() == "kept"
        user.click("Save")

    user.expect(fill)
    assert dialog.run()
    user.settle()
