"""The robot finds any number from true replies, and names the clash in false ones."""

from hypothesis import given
from hypothesis import strategies as st

from game.rules.guess import Reply, compare
from game.rules.hiding import HidingGame


@given(st.integers(-500, 500), st.integers(1, 500), st.data())
def test_true_replies_find_the_number(minimum, more, data):
    secret = data.draw(st.integers(minimum, minimum + more))
    game = HidingGame(minimum, minimum + more)
    while not game.over:
        game.reply(compare(game.guess, secret))
    assert game.found
    assert game.low == secret
    assert game.clash == []
    assert len(game.replies) <= (more + 1).bit_length()


@given(st.integers(2, 500), st.data())
def test_the_clash_alone_leaves_no_number(size, data):
    game = HidingGame(1, size)
    while not game.over:
        game.reply(data.draw(st.sampled_from([Reply.TOO_LOW, Reply.TOO_HIGH])))
    assert 1 <= len(game.clash) <= 2
    for number in range(1, size + 1):
        assert any(compare(guess, number) is not game.replies[guess] for guess in game.clash)
