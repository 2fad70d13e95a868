/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-LAPJEDHC.js";import"./chunk-SZPITDVT.js";import"./chunk-GUKMOQCC.js";import"./chunk-75KIRYMU.js";export{a as QrCode};
