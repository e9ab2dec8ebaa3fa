# Общее для уроков и задач.

exercise-next = Дальше
exercise-watch = Смотреть
exercise-read = Прочитать вслух
exercise-well-done = Молодец!
exercise-done = Пройдено
exercise-follow = Рука показывает на другую лунку.
exercise-point = Рука показывает сюда.
exercise-target = Отмечено.
