/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-HGGGLA2A.js";import"./chunk-QQ4VAHYT.js";import"./chunk-GUKMOQCC.js";import"./chunk-75KIRYMU.js";export{a as QrCode};
