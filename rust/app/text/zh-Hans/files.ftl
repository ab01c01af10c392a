## Importing

open-file = 打开文件
paste = 粘贴
import = 导入
import-reading = 正在查找关卡…
import-storing = 正在导入…
import-found = 找到 { $count } 关
import-level = { $number }. { $title }
import-unplayable = 有 { $count } 关无法游玩。它们会保留原编号，可在编辑器中修改。
import-updates = 将更新“{ $pack }”，并保留你的进度。
import-single = 此关将存入“{ $pack }”。
import-done = 已导入 { $count } 关
import-updated = 已更新 { $count } 关
single-levels = 零散关卡
add-to-pack = 加入关卡包
import-encoding = 文字编码
import-encoding-detail = 如果标题是乱码，请换一种编码。
encoding-unicode = Unicode（{ $name }）
encoding-simplified = 简体中文（{ $name }）
encoding-traditional = 繁体中文（{ $name }）
encoding-japanese = 日文（{ $name }）
encoding-korean = 韩文（{ $name }）
encoding-western = 西欧（{ $name }）
encoding-central = 中欧（{ $name }）
encoding-cyrillic = 西里尔（{ $name }）
encoding-unknown = 没有名为“{ $name }”的编码。

## What is refused, or left out

file-empty = 内容是空的。关卡由至少三行 #@$.# 这样的字符组成（# 墙，@ 工人，$ 箱子，. 目标）。
file-no-level = 没有找到关卡。关卡由至少三行 #@$.# 这样的字符组成（# 墙，@ 工人，$ 箱子，. 目标）。
file-no-moves = 没有找到走法或关卡。走法由字母 l、u、r、d 组成，关卡由 #@$.# 这样的行组成。
file-too-large = 内容太大：解压后最多 { $most } MB。
file-too-many-levels = 关卡太多：每个文件最多 { $most } 关。
file-board-too-large = 关卡太大：最大为 { $most } × { $most } 格。
file-too-deep = 括号嵌套太深：最多 { $most } 层。
file-too-many-moves = 步数太多：每局最多 { $most } 步。
file-damaged = 压缩包已损坏或不完整。
file-unsupported = 压缩包带有密码或使用了不支持的压缩方式，请先解压。
file-moves-left-out = 已略过第 { $number } 关的走法。{ $reason }
file-member-left-out = 已略过“{ $name }”。{ $reason }
file-cut-short = 文件在第 { $number } 关之后损坏或不完整。

## Pasted moves

paste-moves = 粘贴走法或关卡
paste-played = 已走完粘贴的 { $count } 步
paste-blocked = 这些走法不适用于本关：第 { $number } 步走不通（共 { $count } 步）。

## Exporting

share = 复制或分享
share-text = 发送文字
share-file = 发送文件
save-file = 保存
export-what = 分享内容
export-level = 关卡
export-game = 当前走法（{ $count } 步）
export-with-level = 附带关卡
export-format = 格式
export-sok = 包含标题、作者、说明和答案
export-xsb = 包含标题、作者和说明，不含答案
export-slc = XML，包含标题和作者
export-mine = 附带我的答案
export-given = 附带自带的答案
export-writing = 正在导出关卡包…
export-too-long = 内容太长，无法以文字形式传送，请发送或保存为文件。
