from morris.arena.matches import Score, match, paired_openings
from morris.arena.pupil import Pupil


def test_the_second_course_beats_the_first_alone():
    score = Score()
    for played in match(Pupil(), Pupil(ideas=()), paired_openings(6)):
        score = score.after(played)
    assert score.share > 0.7
