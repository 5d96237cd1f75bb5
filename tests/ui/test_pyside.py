import subprocess
import sys

MISTAKE = """
import sys
from ui.pyside import import_qt

import_qt()
from PySide6.QtCore import QPoint

print("__getattr__" in vars(sys.modules["shibokensupport.signature.parser"]))
try:
    QPoint("left", [])
except TypeError as error:
    print(error)
"""


def test_pysides_tools_wait_until_a_mistake_needs_them_and_then_word_it_as_usual():
    def said(program):
        run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
        return run.stdout.split("\n", 1)

    waited, error = said(MISTAKE)
    assert waited == "True"
    assert "Supported signatures" in error
    assert said(MISTAKE.replace("import_qt()", "")) == ["False", error]
