from galeon_edu.missions import course_mission
from galeon_edu.missions.blocks.packing import read_packing
from galeon_edu.missions.blocks.picture import blocks_picture
from galeon_edu.missions.blocks.wording import Wording


def packing(written, say):
    return blocks_picture(read_packing(written), Wording(say, {}))


def half_packed(say):
    mission = course_mission("l25-to-the-deck")
    return mission.attempt(mission.solution).story(say).beats[54].scene.picture()
