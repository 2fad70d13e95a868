/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-BRLYYJMJ.js";import"./chunk-CQKZUIGO.js";import"./chunk-45KK34EY.js";import"./chunk-75KIRYMU.js";export{a as QrCode};
