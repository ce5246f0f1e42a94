## Planning a show

past-title = Ваши игры
past-none = Здесь будут храниться итоги ваших игр.
plans-title = Ваши планы и наборы
plans-new = Составить игру
plans-edit = Изменить план
plans-delete-text = Этот план исчезнет навсегда. Итоги сыгранных по нему игр останутся.
plan-title = Название
plan-round = Раунд { $number }
plan-add = Добавить раунд
plan-from = Набор или язык
plan-pack-gone = (этого набора больше нет)
plan-any-level = Любой
plan-count = Сколько вопросов
plan-prizes = Свои призы
plan-prizes-hint = По одному в строке, начиная с меньшего. Знак * после приза делает его несгораемым. Оставьте поле пустым для обычных сумм.
plan-prizes-example = Печенье
plan-fault = Раунд { $number }, «{ $field }»: { $reason }
plan-only = Для этого раунда { $count ->
    [one] остался только { $count } вопрос
    [few] осталось только { $count } вопроса
   *[other] осталось только { $count } вопросов
}. Уменьшите число или выберите другой набор, тему или уровень.
plan-none-left = Для этого раунда не осталось вопросов. Выберите другой набор, тему или уровень.
plan-needs-statements = Для этой игры нужно { $count } утверждений с ответом «да» или «нет». Выберите другой набор или тему.
plan-needs-rungs = Для этой игры нужно по { $count } вопросов каждого уровня с четырьмя вариантами, не занятых в других раундах. Выберите другой набор или тему.
option-pace = Время
pace-normal = Обычное, { $seconds } с
pace-long = Подольше, { $seconds } с
pace-no_clock = Без таймера
option-automatic = Переходить дальше автоматически
option-flat_scoring = Без очков за скорость
option-generated_names = Выдавать игрокам придуманные имена
option-host_plays = Я тоже играю: скрыть от меня ответы

## Errors. After "error-" comes the code that the API gives.

error-bad_plan = В игре должно быть от 1 до { $most_rounds } раундов.
error-bad_count = В раунде может быть от 1 до { $most_in_round } вопросов.
error-bad_teams = Команд может быть от 2 до { $most_teams } или не быть вовсе.
error-bad_prizes = Укажите от { $fewest_prizes } до { $most_prizes } призов, по одному в строке, не длиннее { $longest_prize } символов каждый.
error-too_many_plans = Можно хранить не больше { $most_plans } планов. Сначала удалите один.
