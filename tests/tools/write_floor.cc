// The least that a durable edit costs as a process.
#include "tests/bench/write_durably.h"

int main(int count, char** words) {
  return count == 2 && wastefs::bench::RewriteDurably(words[1]) ? 0 : 1;
}
