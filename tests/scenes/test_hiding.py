"""You hide it, through real events."""


def hide(player, *replies):
    player.state.set_player("Jo")
    for label in ("Guess", "Start", "You hide it", "I have one!", *replies):
        player.click(label)


def test_the_robot_finds_a_hidden_number(player):
    hide(player, "Too low", "Too high", "That is it!")
    assert "It is 62!\n3 guesses" in player.reads()


def test_two_replies_that_cannot_both_be_true_are_shown_and_asked_again(player):
    hide(player, "Too low", *["Too high"] * 5)
    assert "50 is too low, and 51 is too high" in player.reads()
    player.read_on()
    assert "Is it 50?" in player.reads()


def test_a_number_outside_the_range_is_noticed(player):
    hide(player, *["Too high"] * 6)
    assert "Then it would not be from 1 to 100!" in player.reads()
