## Planning a show

past-title = Вашите игри
past-none = Тука ќе се чуваат резултатите од вашите игри.
plans-title = Вашите планови и пакети
plans-new = Испланирај игра
plans-edit = Уреди го планот
plans-delete-text = Овој план ќе исчезне засекогаш. Резултатите од игрите по него остануваат.
plan-title = Наслов
plan-round = Рунда { $number }
plan-add = Додај рунда
plan-from = Пакет или јазик
plan-pack-gone = (овој пакет повеќе го нема)
plan-any-level = Мешано
plan-count = Број на прашања
plan-prizes = Ваши награди, по една во ред, од најмалата. Знакот * означува загарантирана награда. Оставете празно за вообичаените суми.
plan-prizes-example = Колаче
option-pace = Време
pace-normal = Вообичаено, { $seconds } с
pace-long = Подолго, { $seconds } с
pace-no_clock = Без часовник
option-automatic = Продолжувај автоматски
option-flat_scoring = Без поени за брзина
option-generated_names = Давај им на играчите измислени имиња
option-host_plays = И јас играм: скриј ги одговорите од мене

## Errors. After "error-" comes the code that the API gives.

error-bad_plan = Играта мора да има наслов и од 1 до { $most_rounds } рунди.
error-bad_prizes = Внесете од { $fewest_prizes } до { $most_prizes } награди, по една во ред, со најмногу { $longest_prize } знаци секоја.
error-too_many_plans = Може да чувате најмногу { $most_plans } планови. Прво избришете еден.
