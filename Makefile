# Builds connectn.out, the offline game, with nothing but a C++23 compiler.
# For everything else, see ./run.

CXXFLAGS ?= -O2 -Wall -Wextra
sources := $(wildcard client/assignment/*.cpp) common/board.cpp
headers := $(wildcard client/assignment/*.hpp) common/board.hpp common/seat.hpp

connectn.out: $(sources) $(headers)
	$(CXX) -std=c++2b -I. $(CPPFLAGS) $(CXXFLAGS) $(LDFLAGS) -o $@ $(sources)

.PHONY: clean
clean:
	$(RM) connectn.out
