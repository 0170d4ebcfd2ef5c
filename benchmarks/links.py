"""How large a lesson's work is as a link and as a QR code: `python -m benchmarks.links`."""

import re

from galeon_edu.missions.course import lessons
from galeon_edu.screens.links.hand_in import MOST_CODES
from galeon_edu.screens.links.offer import qr_code, scans
from galeon_edu.storage.links import in_parts, work_link
from galeon_edu.storage.progress.file import write_progress
from tests.storage.lesson_work import lesson_work

SITE = "https://szkola-podstawowa.example/galeon/"
BORDER = 4

print("lesson attempts file link squares codes")
for number in lessons():
    work = lesson_work(number)
    link = work_link(SITE, [work])
    squares = int(re.findall(r'viewBox="0 0 (\d+)', qr_code(link).text)[0]) - 2 * BORDER if scans(link) else "-"
    codes = len(in_parts(work, lambda part: scans(work_link(SITE, [part])), MOST_CODES))
    print(number, len(work.attempts), len(write_progress(work).encode()), len(link), squares, codes)
print("thirty pupils, lesson 1:", len(work_link(SITE, [lesson_work(1, f"Uczeń {n}") for n in range(30)])))
