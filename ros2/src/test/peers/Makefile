# Builds the test peers into OUT. Needs cyclonedds-dev, cyclonedds-tools and libfastrtps-dev.
CXXFLAGS = -std=c++17 -O1 -Wall -Wextra -Werror -pthread

$(OUT)/cyclone_peer: cyclone_peer.cpp behaviour.hpp peer.idl
	mkdir -p $(OUT)
	cd $(OUT) && idlc -t -x final $(CURDIR)/peer.idl && $(CC) -c peer.c
	$(CXX) $(CXXFLAGS) -I$(OUT) -o $@ $< $(OUT)/peer.o -lddsc

$(OUT)/fastdds_peer: fastdds_peer.cpp behaviour.hpp
	mkdir -p $(OUT)
	$(CXX) $(CXXFLAGS) -O0 -o $@ $< -lfastrtps -lfastcdr
