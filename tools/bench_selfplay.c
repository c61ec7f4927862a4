/* The baseline for bench_selfplay.py: Guess with no limit, in a plain single-threaded loop.
 *
 * Usage: bench_selfplay halving|random SIZE GAMES
 * It keeps a histogram as self-play does, and prints the mean number of guesses.
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static uint64_t splitmix64(uint64_t *state) {
    uint64_t mixed = (*state += 0x9e3779b97f4a7c15u);
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9u;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111ebu;
    return mixed ^ (mixed >> 31);
}

/* Scales by multiplying, since a division would slow the baseline for no good reason. */
static int64_t between(int64_t low, int64_t high, uint64_t *state) {
    return low + (int64_t)(((__uint128_t)splitmix64(state) * (uint64_t)(high - low + 1)) >> 64);
}

int main(int count, char **arguments) {
    if (count != 4) {
        fprintf(stderr, "usage: %s halving|random SIZE GAMES\n", arguments[0]);
        return 2;
    }
    int halving = strcmp(arguments[1], "halving") == 0;
    int64_t size = atoll(arguments[2]), games = atoll(arguments[3]);
    int64_t *histogram = calloc(size + 1, sizeof *histogram);
    if (histogram == NULL) {
        perror("calloc");
        return 1;
    }

    uint64_t state = 1;
    for (int64_t game = 0; game < games; game++) {
        int64_t low = 1, high = size, guesses = 0;
        int64_t secret = between(low, high, &state);
        for (;;) {
            int64_t guess = halving ? (low + high) >> 1 : between(low, high, &state);
            guesses++;
            if (guess == secret) break;
            if (guess < secret) low = guess + 1;
            else high = guess - 1;
        }
        histogram[guesses]++;
    }

    int64_t total = 0;
    for (int64_t guesses = 1; guesses <= size; guesses++) total += guesses * histogram[guesses];
    printf("{\"mean_guesses\": %f}\n", (double)total / games);
    free(histogram);
    return 0;
}
