# Builds connectn.out, the offline game, with nothing but a C++23 compiler.
# For everything else, see ./run.

CXXFLAGS ?= -O2 -Wall -Wextra
sources := $(wildcard client/offline/*.cpp) common/game/board.cpp
headers := $(wildcard client/offline/*.hpp) common/game/board.hpp common/game/seat.hpp

connectn.out: $(sources) $(headers)
	$(CXX) -std=c++2b -I. $(CPPFLAGS) $(CXXFLAGS) $(LDFLAGS) -o $@ $(sources)

.PHONY: clean
clean:
	$(RM) connectn.out
