# Runs the example PROGRAM headless, as a test. Sash prints only when something is wrong, so any
# message fails it. Output goes to a file: Wine's helpers would hold a pipe open for a second.

file(REMOVE ${NAME}.png)
execute_process(COMMAND ${EMULATOR} "${PROGRAM}" --headless --ticks 100 --screenshot ${NAME}.png
                OUTPUT_FILE ${NAME}.log ERROR_FILE ${NAME}.log RESULT_VARIABLE status TIMEOUT 60)
file(READ ${NAME}.log said)
if(NOT status EQUAL 0 OR NOT said STREQUAL "")
  message(FATAL_ERROR "${NAME} exited with ${status}, and said: ${said}")
elseif(NOT EXISTS "${CMAKE_CURRENT_BINARY_DIR}/${NAME}.png")
  message(FATAL_ERROR "${NAME} ended before its last frame.")
endif()
