/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-PQR2A5QT.js";import"./chunk-YAVF24NX.js";import"./chunk-V256PUC2.js";import"./chunk-4TNUYXEH.js";import"./chunk-I3X4KSW5.js";import"./chunk-AYGSXA2D.js";import"./chunk-TTWTENI5.js";import"./chunk-UUO5VVOU.js";import"./chunk-WUFESX5T.js";import"./chunk-GUKMOQCC.js";import"./chunk-75KIRYMU.js";export{a as Stakes};
