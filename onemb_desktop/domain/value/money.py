"""Amounts and wage rates. Currencies are never added."""

import unicodedata
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Period

SIGNS = {"USD": "$", "CNY": "¥", "EUR": "€", "GBP": "£"}
_SPELLINGS = {sign: code for code, sign in SIGNS.items()} | {
    "US$": "USD", "RMB": "CNY", "元": "CNY", "人民币": "CNY", "美元": "USD",
}  # fmt: skip
_CURRENCY_CODES = """
AED AFN ALL AMD ANG AOA ARS AUD AWG AZN BAM BBD BDT BGN BHD BIF BMD BND BOB BRL BSD BTN BWP BYN BZD CAD CDF CHF CLP CNH
CNY COP CRC CUP CVE CZK DJF DKK DOP DZD EGP ERN ETB EUR FJD FKP GBP GEL GHS GIP GMD GNF GTQ GYD HKD HNL HRK HTG HUF IDR
ILS INR IQD IRR ISK JMD JOD JPY KES KGS KHR KMF KPW KRW KWD KYD KZT LAK LBP LKR LRD LSL LYD MAD MDL MGA MKD MMK MNT MOP
MRU MUR MVR MWK MXN MYR MZN NAD NGN NIO NOK NPR NZD OMR PAB PEN PGK PHP PKR PLN PYG QAR RON RSD RUB RWF SAR SBD SCR SDG
SEK SGD SHP SLE SOS SRD SSP STN SVC SYP SZL THB TJS TMT TND TOP TRY TTD TWD TZS UAH UGX USD UYU UZS VES VND VUV WST XAF
XCD XCG XOF XPF YER ZAR ZMW ZWG
"""


@dataclass(frozen=True)
class Money:
    amount: Decimal
    currency: str


@dataclass(frozen=True)
class Rate:
    """The one wage figure that prices a task's hours, and where it comes from."""

    wage: Decimal
    currency: str
    per: Period = Period.HOUR
    benefits_included: bool = False
    source: str = ""
    occupation: str = ""
    region: str = ""
    year: int | None = None
    code: str = ""
    statistic: str = ""
    """Which of its source's figures `wage` is: a key of `wages.STATISTICS`."""
    p25: Decimal | None = None
    p75: Decimal | None = None
    industry: str = ""

    @property
    def terms(self) -> tuple[Decimal, str, Period, bool]:
        """What decides the price of an hour."""
        return self.wage, self.currency, self.per, self.benefits_included


def round_to_cents(amount: Decimal) -> Decimal:
    return amount.quantize(Decimal("0.01"), ROUND_HALF_UP)


def currency_code(text: str) -> str:
    """Read a currency's code, sign or name as its three-letter code."""
    code = unicodedata.normalize("NFKC", text).strip().upper()
    code = _SPELLINGS.get(code, code)
    if code not in _CURRENCY_CODES.split():
        raise InputError(tr("{value} is not a currency. Write a three-letter code, such as USD.", value=quoted(text)))
    return code
