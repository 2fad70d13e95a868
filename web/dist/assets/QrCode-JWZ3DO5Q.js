/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-FIXN4CPQ.js";import"./chunk-WUFESX5T.js";import"./chunk-GUKMOQCC.js";import"./chunk-75KIRYMU.js";export{a as QrCode};
