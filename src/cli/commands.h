/* Each command is defined in the file of its name, and listed in main.c. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "arguments.h"

extern const command add_command;
extern const command bench_command;
extern const command convert_command;
extern const command curves_command;
extern const command dlog_command;
extern const command dlog_merge_command;
extern const command hw_list_command;
extern const command hw_rtl_command;
extern const command hw_sim_command;
extern const command hw_sweep_command;
extern const command hw_synth_command;
extern const command hw_tiles_command;
extern const command msm_command;
extern const command mul_command;
extern const command recover_command;
extern const command verify_command;

#endif
