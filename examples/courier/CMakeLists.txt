# The project of the tutorial for C++ teams. Tickwood reads these files and does not build them.
cmake_minimum_required(VERSION 3.16)
project(courier CXX)

find_package(behaviortree_cpp REQUIRED)
add_library(courier_nodes SHARED nodes.cpp)
target_link_libraries(courier_nodes BT::behaviortree_cpp)
target_compile_definitions(courier_nodes PRIVATE BT_PLUGIN_EXPORT)
