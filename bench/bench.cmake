# Each bench/NAME.cpp becomes bench/NAME.mjs in the build folder, compiled with the app's flags.
add_custom_target(benchmarks)
file(GLOB sources CONFIGURE_DEPENDS bench/*.cpp)
foreach(source ${sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(bench_${name} ${source})
  target_link_libraries(bench_${name} PRIVATE rules)
  target_compile_options(bench_${name} PRIVATE -Werror)
  target_link_options(bench_${name} PRIVATE -sENVIRONMENT=node -sFILESYSTEM=0 -sEXPORT_ES6 --no-entry)
  set_target_properties(bench_${name} PROPERTIES
    OUTPUT_NAME ${name} SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bench)
  add_dependencies(benchmarks bench_${name})
endforeach()
