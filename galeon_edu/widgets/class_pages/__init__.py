"""The pages of `galeon class`: the pupil's on a tablet, and the teacher's."""
