"""Tasks that check themselves: their kinds, verdicts and diagnoses, and the course's missions as data."""

from galeon_edu.missions.course import course_mission, course_missions, lesson_missions, lessons
from galeon_edu.missions.diagnoses import DIAGNOSES, diagnosis_advice, diagnosis_name
from galeon_edu.missions.kind import Input, Kind, Mark, Option
from galeon_edu.missions.mission import Mission
from galeon_edu.missions.practice import DIFFICULTIES, practice
from galeon_edu.missions.reading import mission_data, read_mission
from galeon_edu.missions.verdict import Verdict

__all__ = [
    "DIAGNOSES",
    "DIFFICULTIES",
    "Input",
    "Kind",
    "Mark",
    "Mission",
    "Option",
    "Verdict",
    "course_mission",
    "course_missions",
    "diagnosis_advice",
    "diagnosis_name",
    "lesson_missions",
    "lessons",
    "mission_data",
    "practice",
    "read_mission",
]
