"""What people call each column, in eight languages."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache

# By field key. Names after a semicolon count only when no column has one from before it.
_NAMES = {
    "player": "player number, player no, player nr, player id, player #, spielernummer, "
    "spieler nr, numéro de joueur, numéro du joueur, n° joueur, número de jugador, 選手番号, "
    "プレイヤー番号; spieler, joueur, jugador, 選手, プレイヤー",
    "entry": "no, nr, n°, nº, #, number, num, nummer, numéro, número, sno, snr, start no, "
    "startnummer, lfd nr, 番号; id",
    "name": "full name, player name, player's name, name of player, participant name, "
    "first and last name, first name and last name, name and surname, last name first name, "
    "vollständiger name, vor- und nachname, vorname nachname, name vorname, spielername, "
    "nom complet, nom et prénom, prénom et nom, nom prénom, prénom nom, nom du joueur, nom, "
    "nombre, nombre completo, nombre y apellidos, apellidos y nombre, nombre del jugador, "
    "氏名, 名前, お名前, 選手名, 姓名, フルネーム; names, namen, noms, nombres, players, "
    "participant, participants, entrant, teilnehmer, participante, 参加者, 参加者名",
    "first_name": "given name, given names, first names, forename, player's first name, vorname, "
    "prénom, nombre de pila, 名, name (first), 氏名(名), 名前(名), お名前(名); first",
    "last_name": "surname, family name, player's last name, nachname, familienname, "
    "zuname, nom de famille, apellido, apellidos, primer apellido, segundo apellido, apellido 1, "
    "apellido 2, 姓, 名字, 苗字, name (last), 氏名(姓), 名前(姓), お名前(姓); last",
    "latin_name": "name in latin letters, romaji, romanized name, romanised name, english name, "
    "lateinischer name, nom latin, nombre latino, ローマ字, 英語名, 氏名(ローマ字), "
    "ローマ字名, name in lateinischer schrift, nom en lettres latines",
    "short_name": "kurzname, nom court, nombre corto, 略称",
    "country": "country code, country name, land, pays, país, 国, 国名, fed, federation, "
    "föderation, föd, fédération, féd, federación, 連盟; nationality, nation, nat, nationalität, "
    "staatsangehörigkeit, nationalité, nacionalidad, 国籍",
    "organization": "organisation, organización, org, 団体, 所属, 所属団体; association, verband, "
    "asociación; club, verein",
    "ema_id": "ema, ema number, ema no, ema nr, ema nummer, ema #, numéro ema, n° ema, número ema, "
    "nº ema, id ema, ema番号",
    "team": "team name, mannschaft, équipe, equipo, チーム, チーム名",
    "club": "chess club, verein, klub, club/city, verein/ort, クラブ, 所属",
    "note": "notes, private note, notiz, notizen, メモ",
    "tags": "tag, schlagwörter, étiquettes, etiquetas, タグ",
    "staff": "staff or invitee, invitee, スタッフ",
    "slot": "スロット",
    "seat": "seat number, sitz, sitzplatz, siège, asiento, 席, 席番号, 座席",
    "status": "statut, estado, 状態, ステータス",
    "round": "round number, round no, rd, runde, ronde, tour, ronda, 回戦, ラウンド; session",
    "table": "table number, table no, tisch, tischnummer, mesa, 卓, 卓番号, テーブル",
    "wind": "vent, viento, 風, 起家",
    "hanchan": "半荘",
    "score": "table score, final score, raw score, punktzahl, punktestand, puntuación, 得点, 点数, "
    "素点, 持ち点, スコア; points, punkte, puntos, ergebnis, résultat, resultado, result, pts, "
    "pt, points after uma, ポイント",
    "sticks": "sticks left, riichi sticks, stäbchen, bâtons, palos, 供託, リーチ棒, "
    "stäbchen übrig, mises restantes",
    "points": "points taken off, penalty points, strafpunkte, punkte, puntos, 罰点, ポイント, "
    "点数, punktabzug, points retirés, 減点; "
    "penalty, strafe, pénalité, penalización, ペナルティ",
    "reason": "grund, begründung, raison, motif, motivo, razón, 理由; comment, bemerkung, "
    "commentaire, comentario, 備考",
    "title": "fide title, tit, titel, titre, título, タイトル, 称号",
    "rating": "fide rating, fide elo, elo, rtg, rtng, srtng, standard rating, wertung, "
    "wertungszahl, classement elo, elo fide, レーティング, レート; rtgi, eloi, irtg, classement, "
    "standard, std, rtgn, elon, nrtg",
    "rapid_rating": "",
    "blitz_rating": "",
    "fide_id": "fide number, fide no, fide nr, fide nummer, id fide, numéro fide, número fide, "
    "code fide, código fide, fide番号; id number, fide",
    "sex": "gender, geschlecht, sexe, sexo, género, 性別",
    "birth": "born, birthday, b-day, birth date, date of birth, dob, geburtsdatum, naissance, "
    "date de naissance, fecha de nacimiento, nacimiento, 生年月日",
    "birth_year": "year of birth, yob, geburtsjahr, jahrgang, année de naissance, "
    "año de nacimiento, 生年",
    "venue": "playing venue, spielort, lieu, site, sede, 会場",
    "game": "game number, game no, partie, spiel, partida, 局, ゲーム",
    "white": "weiß, blancs, blanc, blancas, 白, 白番",
    "black": "schwarz, noirs, noir, negras, 黒, 黒番",
    "white_name": "",
    "black_name": "",
    "white_fide_id": "",
    "black_fide_id": "",
    "time_control": "",
    "result": "res, ergebnis, resultat, résultat, resultado, 結果",
}
_CHINESE_KOREAN_RUSSIAN = {
    "player": "选手编号, 選手編號, 선수 번호, номер игрока; 选手, 玩家, 선수, игрок",
    "entry": "序号, 序號, 编号, 編號, 번호, 순번, номер, № п/п",
    "name": "选手姓名, 選手姓名, 이름, 성명, 선수명, фио, имя, имя игрока, фамилия имя, "
    "фамилия и имя, имя и фамилия; 参赛者, 參賽者, 参赛选手, 昵称, 참가자, 닉네임, участник, "
    "участники, игроки",
    "last_name": "姓氏, 성, фамилия",
    "latin_name": "拼音, 英文名, 英文姓名, 영문 이름, 영문명, имя латиницей",
    "country": "国家, 國家, 国家/地区, 국가, 나라, страна, федерация, фед; 國籍, 국적, гражданство",
    "organization": "单位, 單位, 소속, организация; 俱乐部, 俱樂部, 클럽, клуб",
    "club": "俱乐部, 俱樂部, 클럽, 소속, клуб",
    "team": "队伍, 隊伍, 队名, 隊名, 팀, 팀명, команда",
    "ema_id": "ema编号, ema 번호, номер ema",
    "fide_id": "id фиде, код фиде, код fide",
    "title": "称号, 稱號, 타이틀, звание",
    "rating": "等级分, 等級分, 레이팅, рейтинг",
    "sex": "性别, 성별, пол",
    "birth": "出生日期, 생년월일, дата рождения",
    "birth_year": "出生年份, 출생 연도, год рождения",
    "round": "轮次, 輪次, 라운드, 회전, тур, раунд",
    "table": "桌, 桌号, 桌號, 탁, 테이블, стол",
    "hanchan": "半庄, 半莊, 반장, ханчан",
    "wind": "风, 风位, 바람, ветер",
    "score": "得分, 分数, 分數, 點數, 점수, очки; 결과, результат",
    "points": "罚分, 罰分, 벌점, штраф",
    "reason": "原因, 사유, причина",
    "game": "партия",
    "white": "白方, 백, белые",
    "black": "黑方, 흑, черные",
    "result": "结果, 결과, результат",
}
# A registration form asks “What is your full name?”.
PADDING = (
    "what which is are your the please enter do you represent from if any optional "
    "required of ihr ihre dein deine wie ist lautet votre ton quel est tu su cual es"
)
_NUMBER_WORDS = "id number no nr nummer numero kennung"
# In a longer question these still name the column: a word of each group.
_TELLING = {
    "country": ["country nationality land pays pais"],
    "ema_id": ["ema", _NUMBER_WORDS],
    "fide_id": ["fide", _NUMBER_WORDS],
}
_WINDS = {
    "E": "e east ost osten est este 東 東家 ton 东 东家 동 восток",
    "S": "s south süd süden sud sur 南 南家 nan 남 юг",
    "W": "w west westen ouest oeste 西 西家 sha 서 запад",
    "N": "n north nord norden norte 北 北家 pei 북 север",
    "O": "o",
}
_WIND_LETTERS = {word: letter for letter, words in _WINDS.items() for word in words.split()}
_SIGNS = re.compile(r"\+/?[-−]|δ")
_DOCUMENTED = ({"name"}, {"first_name", "last_name"}, {"round", "player"}, {"round", "white"})


def is_exact(cells: Iterable[str]) -> bool:
    """A header in the very words of docs/command-line.md. Its file is taken at its word."""
    return any(map(set(cells).issuperset, _DOCUMENTED))


def words_of(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", _SIGNS.sub("±", text.casefold().replace("º", "°")))
    return re.findall(r"[^\W_]+|[#°±]", re.sub("[\u0300-\u036f\u3099\u309a]", "", plain))


@cache
def _index() -> dict[str, dict[str, int]]:
    index: dict[str, dict[str, int]] = {}
    for key, names in (*_NAMES.items(), *_CHINESE_KOREAN_RUSSIAN.items()):
        for rank, group in enumerate([key, *names.split(";")]):
            for name in group.split(","):
                index.setdefault("".join(words_of(name)), {}).setdefault(key, rank)
    del index[""]
    return index


@lru_cache(maxsize=4096)
def meanings(header: str) -> dict[str, int]:
    """The field keys that this header may stand for, each with a rank: lower is surer."""
    if len(header) > 200:
        return {}
    header = unicodedata.normalize("NFKC", header)
    bare = words_of(re.sub(r"\(.*?\)|\[.*?\]|【.*?】", " ", header))
    readings = (words_of(header), bare, [word for word in bare if word not in PADDING.split()])
    for doubt, words in enumerate(readings):
        if found := _index().get("".join(words)):
            return {key: rank + 4 * bool(doubt) for key, rank in found.items()}
    return {}


def hinted(header: str) -> dict[str, int]:
    """Like `meanings`, for a cell that is known to be a header."""
    words = set(words_of(header[:200]))
    return meanings(header) or {
        key: 9
        for key, groups in _TELLING.items()
        if not any(words.isdisjoint(group.split()) for group in groups)
    }


def wind_letter(text: str) -> str:
    """Empty if it is no wind."""
    return _WIND_LETTERS.get(unicodedata.normalize("NFKC", text).casefold(), "")
