"""A bare window of Qt's Chromium, for the tests to drive: qt-window.py <width> <height>."""
import sys

from PyQt6.QtCore import QUrl
from PyQt6.QtWebEngineCore import QWebEnginePage, QWebEngineSettings
from PyQt6.QtWebEngineWidgets import QWebEngineView
from PyQt6.QtWidgets import QApplication


class Page(QWebEnginePage):
    def javaScriptConfirm(self, origin, message):
        """Asked whether to leave, it stays. Qt's own box would wait for ever."""
        return False


application = QApplication(sys.argv[:1])
view = QWebEngineView()
view.setPage(Page(view))
# A phone's scroll bars take no room.
view.settings().setAttribute(QWebEngineSettings.WebAttribute.ShowScrollBars, False)
view.resize(int(sys.argv[1]), int(sys.argv[2]))
view.load(QUrl("about:blank"))
view.show()
application.exec()
