## Lists and tables as players write them

list-count-or-cost = Is { $number } a cost or a number of figures? Write "{ $number }x { $name }" for that many, or "{ $number } pts" for a cost.
table-force-twice = The Force points are given twice, as { $first } and as { $second }.
table-open-bracket = The bracket in "{ $given }" is never closed.
