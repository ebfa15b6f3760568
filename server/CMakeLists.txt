folder(server/world USES common/sim)
folder(server/ai USES server/world)
folder(server/tick USES server/ai)
folder(server/session USES server/tick common/bot common/protocol common/net)
folder(server/app USES server/session common/os common/program)

program(brinekeep-server server/app/main.cpp)
install(TARGETS brinekeep-server COMPONENT server)
