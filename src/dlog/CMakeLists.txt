target_sources(eccel_objects PRIVATE
  dlog.c solve.c merge.c solver.c method.c factor.c pairing.c babies.c giants.c
  hunt.c team.c link.c walk.c course.c search.c collisions.c state.c saved.c
  engine.c herd.c point.c)
