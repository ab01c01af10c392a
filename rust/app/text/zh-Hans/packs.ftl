## Packs and their levels

packs = 关卡包
untitled-pack = 未命名关卡包
pack-progress = 已过 { $solved } 关，共 { $count } 关
level-number = 第 { $number } 关
level-of-pack = { $pack } · { $number }/{ $count }
level-untouched = { $number }，{ $title }
level-begun = { $number }，{ $title }，进行中
level-helped = { $number }，{ $title }，借助提示过关
level-solved = { $number }，{ $title }，已过关
level-unplayable = { $number }，{ $title }，无法游玩

## Getting about

previous = 上一关
next = 下一关
first = 第一关
last = 最后一关
next-level = 下一关
go-to = 跳到关卡
go = 前往
level-range = 关卡编号（1 到 { $count }）
no-such-level = 请输入 1 到 { $count } 之间的数字。
finish-pack = 完成
pack-finished = 全部通关！
pack-finished-text = 你已通过“{ $pack }”的所有关卡。
solved-here = 本关卡包
solved-in-all = 所有关卡包
next-pack = 下一个关卡包
