/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-I6QRFTXL.js";import"./chunk-4X3BXXK7.js";import"./chunk-GUKMOQCC.js";import"./chunk-75KIRYMU.js";export{a as QrCode};
