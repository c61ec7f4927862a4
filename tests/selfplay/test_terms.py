"""A file may be slow once, but not on average."""

from game.selfplay.students.terms import IN_A_CONTEST, ON_ITS_OWN, Allowance


def test_one_slow_move_is_forgiven_and_a_second_is_not():
    allowance = Allowance(IN_A_CONTEST)
    assert allowance.spend(seconds=2.9, moves=1)
    assert not allowance.spend(seconds=2.9, moves=1)


def test_quick_moves_earn_the_time_back():
    allowance = Allowance(IN_A_CONTEST)
    allowance.spend(seconds=2.9, moves=1)
    allowance.spend(seconds=0, moves=300)
    assert allowance.spend(seconds=2.9, moves=1)


def test_time_cannot_be_saved_up_without_end():
    allowance = Allowance(IN_A_CONTEST)
    allowance.spend(seconds=0, moves=1_000_000)
    assert not allowance.spend(seconds=10, moves=1)


def test_a_file_on_its_own_has_no_average_to_keep():
    assert Allowance(ON_ITS_OWN).spend(seconds=1000, moves=1)
