cmake_minimum_required(VERSION 3.8)
project(robot NONE)
find_package(ament_cmake REQUIRED)

if(BUILD_TESTING)
  find_package(tickwood REQUIRED)
  ament_tickwood_check()
endif()

ament_package()
