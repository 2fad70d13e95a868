/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-GRQ2C5NW.js";import"./chunk-ZKZE46RS.js";import"./chunk-GUKMOQCC.js";import"./chunk-75KIRYMU.js";export{a as QrCode};
